// saxen ships no types. These cover what we call.
declare module 'saxen' {
  export class Parser {
    on(
      event: 'openTag',
      hook: (name: string, attributes: () => Record<string, string>) => void,
    ): void;
    on(event: 'closeTag' | 'text' | 'cdata', hook: (nameOrText: string) => void): void;
    /** Both throw on malformed XML. */
    write(chunk: string): void;
    end(): void;
  }
}
