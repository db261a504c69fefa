import { reportOdds, type OddsQuestion } from './odds-report.ts';

onmessage = ({ data }: MessageEvent<OddsQuestion>) => postMessage(reportOdds(data));
