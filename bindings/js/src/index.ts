export { Camera } from './camera.js';
export { SidecamError } from './errors.js';
export * from './generated/index.js';
export { version } from './generated/module.js';
export { type AllSettings, type SettingTypes, settingInfo } from './generated/settings.js';
export type { ReadonlySettings, SettingInfo, SettingValue, Settings } from './settings.js';
export { SplitScreen } from './split.js';
