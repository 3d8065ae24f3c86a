import type { Checkout, Checkouts } from '@agent-team/git-checkouts'
import { never, type StoreOwner } from './faulty-store.ts'
import type { Project } from './project.ts'
import type { Scene } from './scene.ts'
import { checkWrite } from './tree-rules.ts'

export const PORT_FAULT = 'The simulated git failed.'

/** Runs `work`, during which nothing else may use the checkout in `directory`. */
export async function alone<T>(
  scene: Scene,
  owner: StoreOwner,
  directory: string,
  what: string,
  work: () => Promise<T>,
): Promise<T> {
  const { busy } = scene.project ?? {}
  const use = { what, owner }
  const other = busy?.get(directory)
  const where = other?.owner === owner ? '' : ' of another process'
  scene.demand(!other, 'one call on a checkout', `${what} meets ${other?.what}${where} in ${directory}`)
  busy?.set(directory, use)
  try {
    return await work()
  } finally {
    if (busy?.get(directory) === use) busy.delete(directory)
  }
}

/** One process's way to the checkouts. Once the process is dead it changes nothing, hears nothing and holds no turn. */
export function faultyCheckouts(
  scene: Scene,
  project: Project,
  owner: StoreOwner & { died: Promise<void> },
): Checkouts {
  const { weather, dice, clock } = scene
  const { checkouts } = project
  let brokenUntil = 0

  async function hazards(): Promise<void> {
    if (!owner.alive) await never
    if (weather.strikes('userInBetween')) scene.meddle()
    if (weather.strikes('slowGit')) await scene.sleep(dice.pick([1, 50, 1500, 8000]))
    if (weather.strikes('crashInGit')) owner.crash()
    if (!owner.alive) await never
    if (weather.strikes('brokenGit')) brokenUntil = clock.now() + dice.pick([1000, 60_000])
    if ((clock.now() < brokenUntil && !weather.calm) || weather.strikes('failedGit')) {
      scene.trace('  git fails')
      throw new Error(PORT_FAULT)
    }
  }

  /** Anything may go wrong before the call takes effect, and again before its caller hears of that. */
  async function call<T>(what: string, act: () => Promise<T>): Promise<T> {
    await hazards()
    const result = await act()
    scene.trace(`git ${what}: ${JSON.stringify(result)?.slice(0, 100)}`)
    await hazards()
    return result
  }

  function callOn<T>(checkout: Checkout, what: string, act: () => Promise<T>): Promise<T> {
    if (!owner.alive) return never
    return alone(scene, owner, checkouts.directoryOf(checkout), what, () => call(`${what} ${checkout.name}`, act))
  }

  return {
    workspace: checkouts.workspace,
    whyNot: () => checkouts.whyNot(),
    directoryOf: (checkout) => checkouts.directoryOf(checkout),
    has: (checkout) => checkouts.has(checkout),
    groups: () => checkouts.groups(),
    commit: (...args) => call('commit', () => checkouts.commit(...args)),
    snapshot: (include) => call('snapshot', () => checkouts.snapshot(include)),
    merge: (onto, change) =>
      call(`merge ${change.from}>${change.to} onto ${onto}`, () => checkouts.merge(onto, change)),
    copy: (...args) => call('copy', () => checkouts.copy(...args)),
    files: (change) => call('files', () => checkouts.files(change)),
    diff: (...args) => call('diff', () => checkouts.diff(...args)),
    compare: (change) => call('compare', () => checkouts.compare(change)),
    lines: (...args) => call('lines', () => checkouts.lines(...args)),
    follow: (...args) => call('follow', () => checkouts.follow(...args)),
    head: () => call('head', () => checkouts.head()),
    isUnedited: (...args) => call('isUnedited', () => checkouts.isUnedited(...args)),
    committed: (...args) => call('committed', () => checkouts.committed(...args)),
    prepare: (checkout, contents) => callOn(checkout, 'prepare', () => checkouts.prepare(checkout, contents)),
    capture: (checkout, options) => callOn(checkout, 'capture', () => checkouts.capture(checkout, options)),
    release: (group) => call('release', () => checkouts.release(group)),
    write: (id, change) =>
      call(`write ${change.from}>${change.to}`, async () => {
        if (weather.strikes('failedLanding')) throw new Error(PORT_FAULT)
        const before = project.editsIn()
        const written = checkouts.write(id, change)
        checkWrite(scene, project, before)
        if (weather.strikes('failedLanding')) throw new Error(PORT_FAULT)
        return written
      }),
    async inTurn<T>(work: () => Promise<T>, signal?: AbortSignal, line?: string) {
      const result = await checkouts
        .inTurn(() => (owner.alive ? Promise.race([work(), owner.died]) : owner.died), signal, line)
        .catch((error: unknown) => (owner.alive ? Promise.reject(error) : never))
      return owner.alive ? (result as T) : never
    },
  }
}
