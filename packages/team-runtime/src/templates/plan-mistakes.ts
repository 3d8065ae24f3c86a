import { commandSchema } from '@agent-team/team-kernel'
import { presetRole } from '@agent-team/team-kernel/internal'
import { termsOf } from '../tools/plan-args.ts'
import type { Mistake, Template } from './template.ts'

/** What the kernel would refuse too, without being able to say where in a file it stands. */
export function planMistakes({ mode, members = [], tasks }: Template): Mistake[] {
  const { error } = commandSchema.safeParse({ type: 'add_tasks', tasks: tasks.map(termsOf) })
  if (error)
    return error.issues.map(({ path, message }) => ({ at: path, text: `This value cannot be used: it ${message}.` }))

  const mistakes: Mistake[] = []
  const roles = members.flatMap(({ role }) => role ?? [])
  const keys = tasks.flatMap(({ key }) => key ?? [])
  const known = new Set(keys)
  const names = members.map(({ name }) => name?.toLowerCase())

  members.forEach(({ name }, index) => {
    if (name && names.indexOf(name.toLowerCase()) < index)
      mistakes.push({ at: ['members', index, 'name'], text: `Another member is named ${quote(name)}. Rename one.` })
  })

  const seen = new Set<string | undefined>()
  tasks.forEach(({ key, dependencies = [], assignee, role, milestone, risk, writes, read_only }, index) => {
    const add = (text: string, ...field: PropertyKey[]) => mistakes.push({ at: ['tasks', index, ...field], text })
    if (key && seen.has(key)) add(`Another task has the key ${quote(key)}. Rename one.`, 'key')
    seen.add(key)

    dependencies.forEach((dependency, position) => {
      if (known.has(dependency)) return
      const fix = keys.length ? `Use one of: ${keys.slice(0, 20).join(', ')}.` : 'Give that task a "key".'
      add(`No task has the key ${quote(dependency)}. ${fix}`, 'dependencies', position)
    })

    // Members left out, or left unnamed, get their names when the team is created.
    const allNamed = names.length > 0 && !names.includes(undefined)
    if (assignee && allNamed && ![...names, 'captain'].includes(assignee.toLowerCase()))
      add(
        `No member is named ${quote(assignee)}. Use one of: ${members.map(({ name }) => name).join(', ')}.`,
        'assignee',
      )

    if (role && members.length > 0 && !roles.map(roleKey).includes(roleKey(role)))
      add(`No member has the role ${quote(role)}. Add one, or use one of: ${[...new Set(roles)].join(', ')}.`, 'role')
    if (read_only && writes?.length) add('A read-only task cannot have "writes". Remove one of the two.', 'writes')

    if (mode === 'light' && (milestone || risk === 'high' || risk === 'critical'))
      add(
        'This task needs a review, and light mode has no reviewer. Use "mode: standard".',
        milestone ? 'milestone' : 'risk',
      )
  })

  return mistakes.length ? mistakes : circleIn(tasks)
}

const roleKey = (role: string) => presetRole(role) ?? role.toLowerCase()
const quote = (text: string) => JSON.stringify(text)

function circleIn(tasks: Template['tasks']): Mistake[] {
  const byKey = new Map(tasks.map((task) => [task.key, task]))
  const clear = new Set<string>()
  const trail: string[] = []

  function follow(key: string): string[] | undefined {
    if (clear.has(key)) return undefined
    if (trail.includes(key)) return [...trail.slice(trail.indexOf(key)), key]
    trail.push(key)
    for (const dependency of byKey.get(key)?.dependencies ?? []) {
      const circle = follow(dependency)
      if (circle) return circle
    }
    trail.pop()
    clear.add(key)
    return undefined
  }

  for (const { key } of tasks) {
    const circle = key ? follow(key) : undefined
    if (!circle) continue
    const at = ['tasks', tasks.findIndex((task) => task.key === circle[0]), 'dependencies']
    return [{ at, text: `These tasks wait for each other: ${circle.join(' -> ')}. Remove one of the dependencies.` }]
  }
  return []
}
