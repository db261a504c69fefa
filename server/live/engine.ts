// Engine.IO, with a WebSocket transport that makes fewer system calls. Those are the largest cost of a roll.
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { parser, Server, transports } from 'engine.io';
import type { Socket as Connection, Transport } from 'engine.io';

type UpgradeRequest = ConstructorParameters<typeof transports.websocket>[0];

const FINAL_TEXT_FRAME = 0x81;
/** More than this is written at once, so that a client which reads slowly is noticed. */
const GATHERED_BYTES = 64_000;

/** A server's WebSocket frame (RFC 6455, 5.2), as one buffer. */
function frameOf(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const lengthBytes = length < 126 ? 0 : length < 65_536 ? 2 : 8;
  const frame = Buffer.allocUnsafe(2 + lengthBytes + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = lengthBytes === 0 ? length : lengthBytes === 2 ? 126 : 127;
  if (lengthBytes === 2) frame.writeUInt16BE(length, 2);
  if (lengthBytes === 8) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, 2 + lengthBytes);
  return frame;
}

let last: { packet: parser.Packet; frame: Buffer } | undefined;

/** A table's sockets are handed the same text one after another, and share its frame. */
function framed(packet: parser.Packet): Buffer {
  if (!last || last.packet.data !== packet.data || last.packet.type !== packet.type) {
    parser.encodePacket(packet, false, (text: string) => (last = { packet, frame: frameOf(text) }));
  }
  return (last as { frame: Buffer }).frame;
}

/** Writes all that a connection is sent in one turn together, such as a roll and the answer to its roller. */
class GatheringWebSocket extends transports.websocket {
  static #due: GatheringWebSocket[] = [];
  readonly #websocket: UpgradeRequest['websocket'];
  readonly #network: Socket;
  #frames: Buffer[] = [];
  #bytes = 0;

  constructor(request: UpgradeRequest) {
    super(request, {});
    this.#websocket = request.websocket;
    this.#network = request.socket.on('drain', () => {
      this.writable = true;
      this.emit('ready');
    });
  }

  override send(packets: parser.Packet[]): void {
    for (const packet of packets) this.gather(packet);
    this.emit('drain');
  }

  gather(packet: parser.Packet): void {
    if (this.#bytes === 0 && GatheringWebSocket.#due.push(this) === 1)
      process.nextTick(GatheringWebSocket.#writeDue);
    const frame = framed(packet);
    this.#frames.push(frame);
    this.#bytes += frame.length;
    if (this.#bytes > GATHERED_BYTES) this.#write();
  }

  override doClose(done?: () => void): void {
    this.#write();
    super.doClose(done);
  }

  static #writeDue(): void {
    for (const transport of GatheringWebSocket.#due.splice(0)) transport.#write();
  }

  #write(): void {
    const [first, second] = this.#frames;
    if (first && this.#websocket?.readyState === this.#websocket?.OPEN) {
      const hasRoom = this.#network.write(second ? Buffer.concat(this.#frames, this.#bytes) : first);
      // Only `drain` undoes this, since Engine.IO must then send what it queued before anything newer.
      if (!hasRoom) this.writable = false;
    }
    this.#frames = [];
    this.#bytes = 0;
  }
}

/** Does what `connection.send(text)` does, but passes its queue by while that is empty. */
export function sendText(connection: Connection, text: string): void {
  const { transport } = connection;
  if (transport instanceof GatheringWebSocket && transport.writable)
    transport.gather({ type: 'message', data: text });
  else connection.send(text);
}

export class Engine extends Server {
  protected override createTransport(name: 'polling' | 'websocket', request: IncomingMessage): Transport {
    return name === 'websocket'
      ? new GatheringWebSocket(request as UpgradeRequest)
      : super.createTransport(name, request);
  }
}
