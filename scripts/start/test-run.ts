import { spawnSync } from 'node:child_process'

export const TEST_ARGS = ['--test', '--test-reporter=tap']

const count = (output: string, kind: string) => new RegExp(`^# ${kind} (\\d+)`, 'm').exec(output)?.[1]

/** Reads the totals off the test runner's output. */
export function summarize(output: string): string {
  const [passed, failed, todo] = ['pass', 'fail', 'todo'].map((kind) => count(output, kind))
  return passed ? `${passed} passed, ${failed} failed${todo === '0' ? '' : `, ${todo} still to do`}` : 'did not run'
}

/** Runs the project's tests here, so that the verdict does not rest on what a model says. */
export function testProject(cwd: string): { passed: boolean; summary: string } {
  const { status, stdout } = spawnSync(process.execPath, TEST_ARGS, { cwd, encoding: 'utf8' })
  return { passed: status === 0 && count(stdout, 'todo') === '0', summary: summarize(stdout) }
}
