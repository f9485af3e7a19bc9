// For cli/, which may import only from host/.
export { counted } from '../spec/counted.ts';
