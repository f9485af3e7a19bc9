import type { Plugin } from 'rolldown';

const STAND_IN = /^function _objectSpread2\(e\) \{$.*?^\}$/ms;

/**
 * docx is compiled for browsers that lack `{ ...object }`. Its stand-in copies through property
 * descriptors, which took a fifth of the time of laying out a document.
 */
export function nativeSpread(): Plugin {
  return {
    name: 'native-spread',
    transform: {
      filter: { id: /docx[\\/]dist[\\/]layout\.mjs$/ },
      handler(code): string {
        if (!STAND_IN.test(code)) this.error('docx has changed. See whether it still needs this.');
        return code.replace(STAND_IN, 'const _objectSpread2 = Object.assign;');
      },
    },
  };
}
