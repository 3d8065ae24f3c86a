/** Task ids, each with the ids that it depends on. */
export type Shape = readonly (readonly [id: string, dependencies: readonly string[]])[]

export function dependentsOf(shape: Shape): Map<string, string[]> {
  const dependents = new Map(shape.map(([id]) => [id, [] as string[]]))
  for (const [id, dependencies] of shape) for (const source of dependencies) dependents.get(source)?.push(id)
  return dependents
}

/** Everything that `links` lead to from a task, itself left out. */
export function reach(start: string, links: ReadonlyMap<string, readonly string[]>): Set<string> {
  const found = new Set(links.get(start))
  for (const id of found) for (const next of links.get(id) ?? []) found.add(next)
  return found
}

/** Each task comes one layer after the last that it depends on. Dependencies outside the shape count as met. */
export function layersOf(shape: Shape): string[][] {
  const dependents = dependentsOf(shape)
  const unmet = new Map(shape.map(([id, sources]) => [id, sources.filter((source) => dependents.has(source)).length]))
  const layers: string[][] = []
  let layer = shape.map(([id]) => id).filter((id) => unmet.get(id) === 0)
  while (layer.length > 0) {
    layers.push(layer)
    for (const id of layer) unmet.delete(id)
    layer = layer
      .flatMap((id) => dependents.get(id) ?? [])
      .filter((id) => unmet.set(id, (unmet.get(id) ?? 0) - 1).get(id) === 0)
  }
  // Only a migrated team can hold a cycle; its tasks are still shown.
  return unmet.size > 0 ? [...layers, [...unmet.keys()]] : layers
}
