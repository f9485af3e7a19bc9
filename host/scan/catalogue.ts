export {
  SCAN_KEYS,
  SCAN_SETTINGS,
  type ScanKey,
  type ScanValues,
} from '../../spec/scan/catalogue.ts';
