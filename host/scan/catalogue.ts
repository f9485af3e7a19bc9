export {
  DISCLOSURE_KEYS,
  SCAN_KEYS,
  SCAN_SETTINGS,
  type ScanKey,
  type ScanValues,
} from '../../spec/scan/catalogue.ts';
export { CONNECTION_SETTINGS } from '../../spec/scan/connection-settings.ts';
