import { expect, test } from 'vitest'
import { layOut, NODE } from '../src/graph/layout.ts'
import { shortTitles } from '../src/graph/titles.ts'
import { detailAt, openingView, READABLE_ZOOM } from '../src/graph/zoom.ts'
import { dependentsOf, reach, type Shape } from '../src/tasks/dependencies.ts'

const layered = (count: number, width: number): Shape =>
  Array.from({ length: count }, (_, index) => [
    `t${index}`,
    index < width
      ? []
      : [`t${index - width}`, `t${index - (index % width) - 1}`].filter((id, at, all) => all.indexOf(id) === at),
  ])

const FORTY = layOut(layered(40, 8))

test.for([
  [1, 1],
  [12, 4],
  [40, 2],
  [300, 12],
  [300, 100],
] as const)('%i tasks in layers of %i never overlap, and each comes after what it depends on', ([count, width]) => {
  const { across, places, edges } = layOut(layered(count, width))
  const all = [...places.values()]
  expect(all).toHaveLength(count)
  const clashes = all.filter((a) =>
    all.some((b) => a !== b && Math.abs(a.x - b.x) < NODE.width && Math.abs(a.y - b.y) < NODE.height),
  )
  expect(clashes).toEqual([])
  const along = (id: string) => places.get(id)?.[across ? 'x' : 'y'] ?? Number.NaN
  expect(edges.filter(({ source, target, path }) => !(along(source) < along(target)) || path.includes('NaN'))).toEqual(
    [],
  )
})

test.for([0, 100])('a cycle or an unknown dependency among %i other tasks hides no task', (others) => {
  const shape: Shape = [['a', ['b']], ['b', ['a']], ['c', ['gone']], ...layered(others, 10)]
  expect(layOut(shape).places.size).toBe(others + 3)
})

test('a task reaches all that follows from it, and nothing beside', () => {
  const shape: Shape = [
    ['a', []],
    ['b', ['a']],
    ['c', ['b']],
    ['d', []],
  ]
  expect([...reach('a', dependentsOf(shape))]).toEqual(['b', 'c'])
  expect([...reach('c', new Map(shape))]).toEqual(['b', 'a'])
})

test('a long chain runs down a docked panel, and along a wide window', () => {
  expect([layOut(layered(18, 3)).across, layOut(layered(12, 1), true).across]).toEqual([false, true])
})

test('a graph opens whole if it can be read so, and else on the task at work', () => {
  const layout = layOut(layered(12, 1))
  expect(openingView(layout, 't11', { width: 460, height: 1400 }).y).toBe(12)
  const { y, zoom } = openingView(layout, 't11', { width: 460, height: 400 })
  expect(zoom).toBe(READABLE_ZOOM)
  expect(y + ((layout.places.get('t11')?.y ?? 0) + NODE.height) * zoom).toBeCloseTo(388)
})

test('zooming out takes a title line by line, then the owner, the icon and the id', () => {
  const shown = [1, READABLE_ZOOM, 0.5, 0.38, 0.25, 0.16, 0.1].map((zoom) => detailAt(zoom, FORTY))
  expect(shown.map(({ level, lines }) => (level === 'title' ? lines : level))).toEqual([
    5,
    3,
    2,
    1,
    'icon',
    'id',
    'map',
  ])
})

test('at every zoom, text is 12 px or more on screen and fits its node', () => {
  for (let zoom = 1.5; zoom > 0.02; zoom *= 0.99) {
    const { level, font, lines } = detailAt(zoom, FORTY)
    expect(font * zoom).toBeGreaterThanOrEqual(12)
    expect(level === 'map' || (lines + 1) * font * 1.2 <= NODE.height).toBe(true)
  }
})

test('long titles that start alike skip to where they part, and no other is changed', () => {
  const titles = [
    'Audit every query that the refund service makes',
    'Audit every query that the renewal service makes',
    'Write the release note for version one',
    'Write the release note for version two',
    'Document every limit and every header of the checkout API',
    'Document every limit and every header of the checkout API',
    '逐条排查下面这个服务对共享数据库发出的全部查询：退款审批',
    '逐条排查下面这个服务对共享数据库发出的全部查询：订阅续费',
  ]
  expect([...shortTitles(titles).values()]).toEqual([
    'Audit… refund service makes',
    'Audit… renewal service makes',
    '逐条排查… 退款审批',
    '逐条排查… 订阅续费',
  ])
})
