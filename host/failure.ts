export { Failure, UsageFailure } from '../spec/failure.ts';
