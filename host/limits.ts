// For cli/, which may import only from host/.
export { LIMITS } from '../spec/limits/limits.ts';
