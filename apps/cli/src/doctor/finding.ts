import { print } from '../terminal.ts'

export interface Finding {
  /** Only a `problem` fails the command. */
  level: 'ok' | 'note' | 'problem'
  text: string
  mend?: string
}

export const ok = (text: string): Finding => ({ level: 'ok', text })
export const note = (text: string, mend?: string): Finding => ({ level: 'note', text, mend })
export const problem = (text: string, mend: string): Finding => ({ level: 'problem', text, mend })

export function printFindings(findings: Finding[]): void {
  for (const { level, text, mend } of findings)
    print(`${level.padEnd(8)} ${text}${mend ? `\n${' '.repeat(9)}-> ${mend}` : ''}`)
}
