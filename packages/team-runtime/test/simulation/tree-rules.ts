// What must hold of the user's files. These go by the words in the files and the commands that really ran.
import type { Task, Team } from '@agent-team/team-kernel'
import { type Edit, hasConflict, type Project } from './project.ts'
import type { Scene } from './scene.ts'
import { hasPassedReview } from './state-rules.ts'

const named = ({ word, by, attemptId }: Edit) => `${word} (${by} ${attemptId ?? ''})`
const taskOf = (team: Team, { taskId }: Edit) => team.tasks.find(({ id }) => id === taskId) as Task

/** Whether it must land with its task. A captain that takes a task over does not start from the earlier work. */
function isPartOfResult(team: Team, edit: Edit): boolean {
  if (edit.by !== 'member' || edit.gone) return false
  const { attempts } = taskOf(team, edit)
  const later = attempts.slice(attempts.findIndex(({ id }) => id === edit.attemptId))
  return later.every(({ member }) => member !== 'captain')
}

/** A write adds only what is on record as landing, and takes out only what the user wants undone. */
export function checkWrite(scene: Scene, project: Project, before: Set<Edit>): void {
  // A write may begin before the witness has heard of the commit that decided it.
  const { writing, phase } = scene.disk.read(scene.team?.id ?? '')
  const after = project.editsIn()
  const isWritten = (kind: string, edit: Edit) =>
    writing?.kind === kind && writing.tasks.some(({ taskId }) => taskId === edit.taskId)
  scene.demand(!hasConflict(project.checkouts.tree), "the user's tree", 'It has conflict markers.')
  for (const edit of [...after].filter((each) => !before.has(each)))
    scene.demand(edit.by === 'member' && isWritten('land', edit), "the user's tree", `${named(edit)} came into it`)
  for (const edit of [...before].filter((each) => !after.has(each))) {
    const wanted = project.undone.has(edit.taskId ?? '') && (phase === 'archived' || isWritten('undo', edit))
    scene.demand(wanted, "the user's tree", `${named(edit)} was taken out of it`)
  }
}

/** As `checkWrite` guards all other edits, it is left to show that members' are there exactly when they should be. */
function checkTree(scene: Scene, project: Project, team: Team): void {
  const present = project.editsIn()
  for (const edit of project.edits.values()) {
    if (edit.by !== 'member' || team.writing?.tasks.some(({ taskId }) => taskId === edit.taskId)) continue
    const { id, status } = taskOf(team, edit)
    // An archived team has no record of an undo.
    if (team.phase === 'archived' && project.undone.has(id)) continue
    const fits = present.has(edit) ? status === 'completed' : status !== 'completed' || !isPartOfResult(team, edit)
    scene.demand(
      fits,
      "the user's tree",
      `${id} is ${status}, and ${named(edit)} is ${present.has(edit) ? 'in' : 'not in'} it`,
    )
  }
}

function checkLanding(scene: Scene, project: Project, team: Team, tasks: Task[]): void {
  const isLanding = (edit: Edit) => tasks.some(({ id }) => id === edit.taskId)
  const coming = [...project.edits.values()].filter((edit) => isLanding(edit) && isPartOfResult(team, edit))
  const merged = [...coming, ...[...project.editsIn()].filter(({ by }) => by === 'member')]
  // The user may have undone a task since.
  const isMeant = (edit: Edit) =>
    edit.by !== 'member' || isLanding(edit) || merged.includes(edit) || project.undone.has(edit.taskId ?? '')
  const runs = project.runs.filter(({ edits }) => merged.every((edit) => edits.has(edit)) && [...edits].every(isMeant))
  for (const task of tasks) {
    scene.demand(hasPassedReview(task), 'gate', `${task.id} lands without a pass`)
    const changes = coming.some(({ taskId }) => taskId === task.id)
    for (const command of [task.check ?? [], (changes && team.check) || []].flat()) {
      const passed = runs.some((run) => run.command === command && run.passed)
      const recorded = task.attempts.at(-1)?.checks?.findLast((run) => run.command === command)
      const failedBefore = project.runs.some(
        (run) => run.command === command && !run.passed && !coming.some((edit) => run.edits.has(edit)),
      )
      const excused = command !== task.check && recorded?.failedBefore && failedBefore
      scene.demand(passed || excused, 'checked before landing', `${task.id} lands though \`${command}\` has not passed`)
    }
  }
}

function checkGreen(scene: Scene, project: Project, team: Team): void {
  const done = team.tasks.filter(({ status }) => status === 'completed')
  const standing = done.filter(({ id }) => !done.some(({ replaces }) => replaces?.includes(id)))
  const commands = [(done.length > 0 && team.check) || [], ...standing.map(({ check }) => check ?? [])].flat()
  const ofTeam = (edits: Set<Edit>) =>
    [...edits]
      .flatMap(({ by, word }) => (by === 'user' ? [] : word))
      .sort()
      .join()
  const final = ofTeam(project.editsIn())
  for (const command of commands) {
    const passed = project.runs.some((run) => run.command === command && run.passed && ofTeam(run.edits) === final)
    scene.demand(passed, 'green means checked', `\`${command}\` has not passed on the final tree`)
  }
}

/** What must hold of every commit. */
export function checkFiles(scene: Scene, project: Project, before: Team | undefined, team: Team): void {
  const { writing, captain } = team
  checkTree(scene, project, team)
  if (writing?.kind === 'land' && writing.id !== before?.writing?.id) {
    const tasks = team.tasks.filter(({ id }) => writing.tasks.some(({ taskId }) => taskId === id))
    checkLanding(scene, project, team, tasks)
  }
  const tellsEnd = captain.telling.includes('finished') && !before?.captain.telling.includes('finished')
  if (tellsEnd && !writing && ![...captain.told, ...captain.telling].includes('failing'))
    checkGreen(scene, project, team)
}

/** What must hold when no timer is left. */
export async function checkFilesAtRest(scene: Scene, project: Project, team: Team): Promise<void> {
  const { checkouts } = project
  checkTree(scene, project, team)
  scene.demand(!team.writing || team.pause?.by === 'fault', 'no silent stall', 'A write is left half done.')
  const diffs = team.tasks.flatMap(({ attempts }) => attempts.flatMap(({ work }) => (work ? checkouts.diff(work) : [])))
  const saved = project.editsIn((await Promise.all(diffs)).map(({ text }) => text).join(''))
  const unsaved = [...project.edits.values()].filter((edit) => edit.by === 'member' && !edit.gone && !saved.has(edit))
  const trees = team.members.map(({ key: name }) => checkouts.filesIn(checkouts.directoryOf({ group: team.id, name })))
  for (const edit of unsaved) {
    const kept = trees.some((files) => files && project.editsIn(files).has(edit))
    scene.demand(kept, 'unlanded work is kept', `${named(edit)} is in no diff and no checkout`)
  }
  // A deletion that fails, or that an archived team's last process does not live to make, is left to `doctor`.
  const excuses = [
    'failedGit',
    'brokenGit',
    ...(team.phase === 'archived' ? ['crash', 'crashInWrite', 'crashInGit'] : []),
  ]
  const ended = team.tasks.every(({ status }) => ['completed', 'failed', 'cancelled'].includes(status))
  if (
    ended &&
    unsaved.length === 0 &&
    team.pause?.by !== 'fault' &&
    !scene.weather.struck.some((mishap) => excuses.includes(mishap))
  )
    scene.demand((await checkouts.groups()).length === 0, 'checkouts go', 'The team has ended, and has checkouts.')
}
