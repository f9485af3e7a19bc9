// What both a scan and a load may meet.

export const SQL_STATE = /^([\dA-Z]{5}) /;

export const CONNECTION_LOST = /^(57P0|08)|Connection terminated|not queryable/;
