import { findTask, MemoryStore, needsOf, type Task, type Team, whyWaiting } from '@agent-team/team-kernel'
import { awaitsFinalChecks, isDown, isOpen, needsDecision, seatsOf } from '@agent-team/team-kernel/internal'
import { healthOf } from '../../src/view/health.ts'
import type { Scene } from './scene.ts'
import { checkFilesAtRest } from './tree-rules.ts'
import type { Witness } from './witness.ts'

/** Whether the task waits, however indirectly, for something that a person or the captain must decide. */
function awaitsDecision(scene: Scene, team: Team, task: Task | undefined, passed: Task[] = []): boolean {
  const wait = task && !passed.includes(task) && whyWaiting(team, task, scene.limits)
  if (!wait) return false
  if (needsDecision(wait)) return true
  const behind = (id: string) => awaitsDecision(scene, team, findTask(team, id), [...passed, task])
  if (wait.kind === 'dependencies') return wait.on.some(behind)
  if (wait.kind === 'scope') return behind(wait.by)
  if (wait.kind === 'landing') return wait.step === 'parked' && team.tasks.some(({ id }) => behind(id))
  if (wait.kind === 'preparing') return false
  // It is queued behind a seat that is itself held.
  const others = seatsOf(team).filter(({ name }) => {
    const wanted = wait.kind === 'review' ? wait.reviewer : wait.kind === 'queued' ? wait.member : undefined
    return wanted === undefined || wanted === name
  })
  return others.some(({ seat: { job } }) => job && behind(job.taskId))
}

/** What must hold when no timer is left: the work is done and the captain knows, or someone knows why it is not. */
export async function checkRest(scene: Scene, witness: Witness): Promise<void> {
  const { team, limits } = scene
  if (!team) return
  await new MemoryStore()
    .create({ team: JSON.parse(JSON.stringify(team)), mail: [], results: [], events: [] })
    .catch((error: Error) => scene.demand(false, 'valid state', `It does not read back: ${error.message}`))
  if (scene.project) await checkFilesAtRest(scene, scene.project, team)
  const stalls = (holds: unknown, detail: string) => scene.demand(holds, 'no silent stall', detail)
  for (const { name, seat } of seatsOf(team)) stalls(!seat.turn, `${name} is on record as being in a turn`)
  const { level } = healthOf(team, limits)
  scene.demand(
    level === 'blocked' || !team.tasks.some(isOpen),
    'never good at rest',
    `Work is open, and health is ${level}`,
  )
  // A pause, a plan that awaits approval and a captain that cannot run are the user's to see to.
  if (team.phase !== 'running') return
  for (const { name, seat, member } of seatsOf(team)) {
    const { stored, delivered, read } = seat.mail
    const arrived = stored === (witness.cutShort.has(name) || seat.job?.state.kind === 'stopped' ? delivered : read)
    scene.demand(arrived || isDown(seat) || member?.unapproved, 'mail arrives', `${name} has unread mail`)
  }
  stalls(!awaitsFinalChecks(team), 'The final tree was never checked.')
  if (isDown(team.captain)) return
  for (const need of needsOf(team, limits)) {
    const ranAgain = need.kind === 'failing' && witness.rechecked
    const userKnows = need.forUser || ranAgain || (need.kind === 'held' && need.hold === 'stopped')
    stalls(userKnows || witness.wasTold(need), `The captain was never told of ${need.key}`)
  }
  for (const task of team.tasks.filter(isOpen)) {
    const wait = JSON.stringify(whyWaiting(team, task, limits))
    stalls(awaitsDecision(scene, team, task), `${task.id} is ${task.status}, and nothing will move it (${wait})`)
  }
}
