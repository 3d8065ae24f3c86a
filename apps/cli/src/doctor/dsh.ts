import { messageOf } from '@agent-team/team-kernel/internal'
import spawn from 'nano-spawn'
import semver from 'semver'
import { type Finding, note, ok, problem } from './finding.ts'

/** The oldest release that the plugin accepts, and the one that its tests run on. */
const TESTED = '0.1.0-rc.8'

export async function checkDsh(program: string | undefined): Promise<Finding> {
  const reinstall = `Install @deepseek-ai/dsh ${TESTED} or later, or give its path with --dsh.`
  let answer: string
  try {
    // With `timeout`, Node would wait out the timer when the program is not there.
    answer = (await spawn(program ?? 'dsh', ['--version'], { signal: AbortSignal.timeout(30_000) })).stdout.trim()
  } catch (error) {
    const absent = ((error as Error).cause as NodeJS.ErrnoException | undefined)?.code === 'ENOENT'
    if (absent && !program)
      return note('DSH is not on the PATH. MCP teams do without it.', 'To check its version, give its path with --dsh.')
    return problem(`DSH does not start. ${messageOf(error)}`, reinstall)
  }
  const version = semver.valid(answer)
  if (!version) return problem(`DSH gave no version, but ${JSON.stringify(answer.slice(0, 80))}.`, reinstall)
  if (semver.lt(version, TESTED)) return problem(`DSH ${version} is too old for the plugin.`, reinstall)
  return version === TESTED
    ? ok(`DSH ${version}.`)
    : note(`DSH ${version} is accepted. The plugin is tested on ${TESTED}.`)
}
