// The rules package, `fairweather/rules`: pure functions and tables, for Node and the browser.
export * from './dice/index.ts';
export * as chronicle from './games/chronicle/index.ts';
export * as ghostburn from './games/ghostburn/index.ts';
export * as journey from './features/journey/index.ts';
export { commitmentTo, provableDie } from './dice/provable.ts';
export { verifyLoggedRoll as verifyRoll } from './archive/verify-logged.ts';
export { Refusal, type RefusalCode } from './basics/refusal.ts';
