import { statSync } from 'node:fs';
import { QieciError } from '../../text/errors.js';

function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    // Reading or writing it will say what is wrong.
    return undefined;
  }
}

export function refuseToOverwrite(output: string | undefined, inputs: string[]): void {
  const identity = output && identityOf(output);
  if (identity && inputs.some((input) => identityOf(input) === identity)) {
    throw new QieciError('INVALID_ARGUMENT', `${output} is also an input: name another output file`);
  }
}
