import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { causeOf, codeOf } from '../host/faults';
import { report, Unusable } from './outcome';

const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', {
  eager: true,
  import: 'register',
});

// A reader such as `head` may stop before we do.
process.stdout.on('error', (error) => {
  if (codeOf(error) === 'EPIPE') process.exit();
  report(`datasphere: The output could not be written: ${causeOf(error)}.`);
  process.exit(2);
});

const program = new Command('datasphere').description(description).version(version).exitOverride();
for (const register of Object.values(commands)) register(program);

try {
  await program.parseAsync();
} catch (error) {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    report(`datasphere: ${error instanceof Unusable ? '' : 'Internal error: '}${causeOf(error)}`);
    process.exitCode = 2;
  }
}
