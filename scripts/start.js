// One process for both steps, so that a signal sent to `npm start` reaches the server.
const shell = process.ppid;
// npm signals only the shell that it started. Debian's dies of that without passing it on.
if (process.env.npm_lifecycle_event === 'start')
  setInterval(() => process.ppid === shell || process.kill(process.pid, 'SIGTERM'), 250).unref();

await import('./set-up.js');
await import('../dist/server/cli.js');
