/** For Word and for the diagrams, as hexadecimal RGB. */
export const COLOURS = {
  ink: '1F2430',
  quiet: '646B78',
  accent: '1F4E8C',
  rule: 'CDD3DC',
  header: 'E9EEF6',
  arrow: '6B7482',
  source: { fill: 'FFE9D2', line: 'D9822B' },
  target: { fill: 'DEEAFB', line: '3C74C4' },
  fact: { fill: 'DAD8FA', line: '5A5FCF' },
  made: { fill: 'EEF0F4', line: '8A92A0' },
};
