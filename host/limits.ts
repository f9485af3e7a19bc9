export { LIMITS } from '../spec/limits/limits.ts';
