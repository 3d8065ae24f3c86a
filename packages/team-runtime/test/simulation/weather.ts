import type { Dice } from './dice.ts'

/** Each kind of mishap, with how likely it is at each opportunity. */
const ODDS = {
  brokenRequest: 0.12,
  rateLimit: 0.15,
  fullContext: 0.06,
  fatalRequest: 0.02,
  failingModel: 0.06,
  hungRequest: 0.05,
  slowRequest: 0.05,
  deafTurn: 0.6,
  proseOnly: 0.3,
  failedTask: 0.15,
  question: 0.15,
  mail: 0.3,
  rejection: 0.5,
  failedCheck: 0.4,
  strayCall: 0.1,
  idleCaptain: 0.6,
  lostWake: 0.15,
  doubledWake: 0.3,
  lateWake: 0.2,
  refusedWake: 0.15,
  lostReport: 0.15,
  doubledReport: 0.3,
  lateReport: 0.25,
  failedWrite: 0.06,
  landedWrite: 0.04,
  slowWrite: 0.2,
  failedRead: 0.15,
  secondWriter: 0.6,
  outage: 0.01,
  crashInWrite: 0.012,
  flawedEdit: 0.4,
  carelessMend: 0.5,
  userInBetween: 0.08,
  deletedCheckouts: 0.004,
  slowGit: 0.2,
  failedGit: 0.03,
  failedLanding: 0.3,
  brokenGit: 0.005,
  crashInGit: 0.008,
  crash: 0.006,
  reload: 0.005,
  sleep: 0.005,
}
export type Mishap = keyof typeof ODDS
export const MISHAPS = Object.keys(ODDS) as Mishap[]

/** What goes wrong in one run. Only some kinds are in play, for with all at once no run would get far. */
export class Weather {
  /** Nothing goes wrong any more, and every agent does as it should. */
  calm = false
  readonly struck: Mishap[] = []
  readonly #dice: Dice
  readonly #kinds: Set<Mishap>
  readonly #trace: (line: string) => void

  constructor(dice: Dice, trace: (line: string) => void) {
    const share = dice.pick([0.1, 0.25, 0.4, 0.7])
    this.#dice = dice
    this.#kinds = new Set(MISHAPS.filter(() => dice.chance(share)))
    this.#trace = trace
  }

  strikes(mishap: Mishap): boolean {
    if (this.calm || !this.#kinds.has(mishap) || !this.#dice.chance(ODDS[mishap])) return false
    this.struck.push(mishap)
    this.#trace(`!! ${mishap}`)
    return true
  }
}
