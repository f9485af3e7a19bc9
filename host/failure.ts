// For cli/ and api/, which may import only from host/.
export { Failure, UsageFailure } from '../spec/failure.ts';
