export { counted } from '../spec/counted.ts';
