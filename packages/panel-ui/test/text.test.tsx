import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { Prose } from '../src/parts/prose.tsx'
import { TEXT } from '../src/text/index.ts'

const html = (text: string) => renderToStaticMarkup(<Prose text={text} />)

test.for([
  [0, '0s', '0秒'],
  [59_600, '1m', '1分'],
  [75_000, '1m 15s', '1分15秒'],
  [3_725_000, '1h 2m', '1小时2分'],
] as const)('%i ms reads %s', ([ms, en, zh]) => {
  expect([TEXT.en.duration(ms), TEXT.zh.duration(ms)]).toEqual([en, zh])
})

test.for([
  [250_000, 530_000, '4–9 min'],
  [12_000, 71_000, '10–75 s'],
  [-5000, 190_000, 'under 4 min'],
  [4_000_000, 11_000_000, '1–4 h'],
] as const)('a forecast from %i to %i ms is rounded outwards to %s', ([low, high, text]) => {
  expect(TEXT.en.range(low, high)).toBe(text)
})

test('a count is rounded only where a unit shows that it is', () => {
  expect([457, 8873, 63_140].map(TEXT.zh.amount)).toEqual(['457', '8873', '6.31万'])
  expect([457, 8873, 63_140].map(TEXT.en.amount)).toEqual(['457', '8.87K', '63.1K'])
})

test('Markdown keeps its emphasis, lists, tables, code and web links', () => {
  const markup = html('**b**\n\n- one\n\n| a |\n|---|\n| 1 |\n\n```js\nx < 1\n```\n\n[site](https://example.com/)')
  for (const part of [
    '<strong>b</strong>',
    '<li>one</li>',
    '<td>1</td>',
    '<pre><code>x &lt; 1',
    'href="https://example.com/"',
  ])
    expect(markup).toContain(part)
})

test.for([
  '<img src=x onerror=alert(1)>',
  '<div style="position:fixed">\n\nx\n\n</div>',
  '<svg><image href="x"/></svg>',
  '![a](x.png) ![b][r]\n\n[r]: y.png',
  '[a](javascript:alert(1)) [b](/plugins/x) [c](data:text/html,x)',
  '```js style="position:fixed" onclick="x"\ncode\n```',
])('%j makes no element that could run, style or fetch', (text) => {
  const tags = html(text).match(/<[a-z][^>]*>/g) ?? []
  expect(tags.filter((tag) => !/^<(p|pre|code|div|div class="atp-prose"|p class="atp-muted")>$/.test(tag))).toEqual([])
})

test.for([
  'src/__init__.py and __main__ and _private_ and snake_case_name',
  '2*3*4, 2 * 3 * 4, 2**3**4 and (a+b)*(c+d)*(e+f)',
  '*.ts and *.js, src/**/*.ts, **/test/** and find -name *test*',
  'def f(*args, **kwargs): return x**2',
  'char *p, char* q',
  String.raw`C:\Users\_me\*.txt, \\server\share, \[a-z\]\. and a line that ends in \ `.trim(),
  'one\\\ntwo',
  'a==b==c, ~/a and ~/b, x~~y~~z',
  '&amp; &lt; &#35; ?a=1&copy=2',
  'handlers[name](event), m[i][j], vec![a](b) and call[0](./x.ts)',
  '[1]: note',
  '[^1]: note',
  '<https://example.com/a_b_c> and www.example.com/__x__ and a@example.com',
  'Title\n===',
  '>>> 1 + 1',
  '>= 5',
  '#include <x> #1',
  '-1\n+2',
  '| a |\n|---|\n| 1 | lost |',
])('plain %j keeps every character', (text) => {
  expect(html(text).replace(/<[^>]+>/g, '')).toBe(renderToStaticMarkup(text))
})

test.for([
  ['- old\n+ new', '<p>- old</p><p>+ new</p>'],
  ['404. Not found\n500. Error', '<li value="404">Not found</li><li value="500">Error</li>'],
  [
    '**Note:** see **`a*b`** and **src/__init__.py**.',
    '<strong>Note:</strong> see <strong><code>a*b</code></strong> and <strong>src/__init__.py</strong>.',
  ],
  ['共有**三个客户端**调用', '共有<strong>三个客户端</strong>调用'],
  ['- [x] ~~old~~ *new*', '<li>☑ <del>old</del> <em>*new*</em></li>'],
  ['## Findings\n> said', '<p class="atp-strong">Findings</p><blockquote><p>said</p></blockquote>'],
])('%j is shown as %j', ([text = '', markup]) => {
  expect(html(text)).toContain(markup)
})

test('a link to a file is no link, and keeps its path', () => {
  expect(html('[the parser](src/parse.ts)')).toContain('<p>the parser (src/parse.ts)</p>')
})

test.for(['>', '- ', '*a ', '[', '1. ', '*', '*_'])('%j repeated thousands of times is still shown', (mark) => {
  expect(html(`${mark.repeat(1950 / mark.length)}end${mark.repeat(1950 / mark.length)}`)).toContain('end')
})

test.for(['Map<string, Task> and <T>', 'keep <!-- this --> too', '<script>x</script>'])('%j loses no word', (text) => {
  expect(html(text)).toContain(renderToStaticMarkup(text))
})
