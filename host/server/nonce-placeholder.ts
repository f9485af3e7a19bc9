/** Stands in the built page wherever the server puts each response's own nonce. */
export const NONCE_PLACEHOLDER = 'WARREN_NONCE';
