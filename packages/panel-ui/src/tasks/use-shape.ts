import type { TaskView } from '@agent-team/team-runtime/view'
import { useState } from 'react'
import type { Shape } from './dependencies.ts'

const shapeOf = (tasks: TaskView[]): Shape => tasks.map(({ id, dependencies }) => [id, dependencies])

const fits = (shape: Shape, tasks: TaskView[]) =>
  shape.length === tasks.length &&
  tasks.every(({ id, dependencies }, at) => {
    const [knownId, known] = shape[at] ?? []
    return knownId === id && (known === dependencies || String(known) === String(dependencies))
  })

/** It stays the same object until a task or a dependency comes or goes, so what rests on it is worked out once. */
export function useShape(tasks: TaskView[]): Shape {
  const [shape, setShape] = useState(() => shapeOf(tasks))
  if (fits(shape, tasks)) return shape
  const changed = shapeOf(tasks)
  setShape(changed)
  return changed
}
