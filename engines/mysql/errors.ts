// What both a scan and a load may meet.

export const CONNECTION_LOST =
  /^(PROTOCOL_CONNECTION_LOST|ER_SERVER_SHUTDOWN|ER_CONNECTION_KILLED)|closed state|was killed/;

export const CANCELLED = /^ER_QUERY_(INTERRUPTED|TIMEOUT)|max_statement_time/;

export const ROW_TOO_LONG = "A row is longer than the server's max_allowed_packet. Raise that.";
