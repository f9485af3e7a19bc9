import { type CSSVariablesResolver, createTheme } from '@mantine/core';

const SMALL = { defaultProps: { size: 'xs' } };
// A closed list of choices would still be laid out, at a cost that each selection pays.
const WITH_LIST = {
  defaultProps: {
    size: 'xs',
    comboboxProps: { keepMounted: false },
    // A list that is cut between two choices looks whole without its scroll bar.
    scrollAreaProps: { type: 'auto' },
  },
};

export const theme = createTheme({
  fontFamily: '"Inter Variable", system-ui, sans-serif',
  fontFamilyMonospace: '"JetBrains Mono Variable", ui-monospace, monospace',
  fontSizes: { xs: '0.78125rem', sm: '0.8125rem', md: '0.875rem', lg: '1rem', xl: '1.25rem' },
  headings: {
    fontWeight: '600',
    sizes: {
      h1: { fontSize: '1.25rem' },
      h2: { fontSize: '0.9375rem' },
      h3: { fontSize: '0.8125rem' },
    },
  },
  defaultRadius: 6,
  cursorType: 'pointer',
  respectReducedMotion: true,
  primaryColor: 'accent',
  primaryShade: 6,
  colors: {
    accent: [
      '#f0f0fd',
      '#e0e1fa',
      '#c3c5f4',
      '#a5a9f0',
      '#8b90e8',
      '#7076de',
      '#5a5fcf',
      '#4b4fb8',
      '#3e4199',
      '#33357a',
    ],
    dark: [
      '#e4e5ea',
      '#c0c2cc',
      '#9b9ea9',
      '#70737f',
      '#33353e',
      '#292b33',
      '#1f2026',
      '#17181c',
      '#121317',
      '#0d0e11',
    ],
  },
  components: {
    Button: {
      defaultProps: { size: 'xs', variant: 'default' },
      styles: { root: { fontWeight: 500 } },
    },
    ActionIcon: { defaultProps: { variant: 'subtle', color: 'gray' } },
    Text: { defaultProps: { size: 'sm' } },
    Tooltip: { defaultProps: { openDelay: 400, fz: 'xs', transitionProps: { duration: 0 } } },
    Popover: { defaultProps: { shadow: 'md' } },
    Menu: {
      // The page never scrolls, so a menu that is taller than the window must.
      defaultProps: { middlewares: { size: true }, transitionProps: { duration: 0 } },
      styles: { dropdown: { overflowY: 'auto' }, item: { paddingBlock: 5 } },
    },
    Modal: {
      defaultProps: {
        // The page never scrolls, and the lock would write a style element without the nonce.
        lockScroll: false,
        yOffset: '10vh',
        transitionProps: { duration: 0 },
        overlayProps: { backgroundOpacity: 0.35 },
        closeButtonProps: { 'aria-label': 'Close' },
      },
      styles: { title: { fontWeight: 600 }, content: { border: '1px solid var(--edge)' } },
    },
    Alert: {
      defaultProps: { p: 'xs', flex: 'none' },
      styles: {
        icon: { marginInlineEnd: 4 },
        body: { gap: 4, minWidth: 0 },
        message: { color: 'var(--text)', overflowWrap: 'anywhere' },
      },
    },
    Notification: {
      defaultProps: { withBorder: true, closeButtonProps: { 'aria-label': 'Close' } },
      // A long path would lose its end, which is the file's name.
      styles: { description: { color: 'var(--text)', overflowWrap: 'anywhere' } },
    },
    Badge: {
      defaultProps: { variant: 'default', radius: 'sm', size: 'sm' },
      styles: { root: { textTransform: 'none', fontWeight: 500, fontSize: 11, letterSpacing: 0 } },
    },
    InputWrapper: { styles: { description: { fontSize: 12 }, error: { fontSize: 12 } } },
    // Every input for text or a number takes these defaults too.
    Input: SMALL,
    Select: { defaultProps: { ...WITH_LIST.defaultProps, checkIconPosition: 'right' } },
    MultiSelect: WITH_LIST,
    TagsInput: WITH_LIST,
    Autocomplete: WITH_LIST,
    Checkbox: SMALL,
    Switch: SMALL,
    SegmentedControl: { defaultProps: { size: 'xs', transitionDuration: 0 } },
  },
});

// Mantine's own dimmed and error colours fall short of a 4.5:1 contrast.
const LEGIBLE = {
  '--mantine-color-text': 'var(--text)',
  '--mantine-color-dimmed': 'var(--text-dim)',
  '--mantine-color-placeholder': 'var(--text-dim)',
  '--mantine-color-error': 'var(--danger)',
};

export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: LEGIBLE,
  dark: LEGIBLE,
});
