// A secret with no known shape is still known by its value, if this machine keeps it where secrets are kept.

type Variable = readonly [name: string, value: string | undefined]
/** Gives the variables of a place that is private as a whole, such as a workspace's ignored `.env` files. */
export type PrivateVariables = () => Promise<Variable[]>

const SECRET_NAME =
  /SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|TOKEN(?!S|IZER)|(KEY|(^|_)(PASS|PAT|AUTH|DSN|SALT))$|_PWD$/i
/** These stand beside secrets, and ordinary text is full of their values. */
const SETTING_NAME =
  /(^|_)((USER|HOST)?NAME|TITLE|MODEL|PROVIDER|HOST|DOMAIN|ENV|MODE|LEVEL|REGION|ZONE|TZ|DIR|PATH|FILE|VERSION|USER|DB|DATABASE|MODULE|BRANCH|IMAGE|TYPE)$/i
const PATH = /^(~|\.{1,2})\/|^(\/[\w.-]{1,16}){2,}\/?$|^[a-z]:\\/i
/** With no login, no query and no long part that could be a key. */
const PLAIN_URL = /^[a-z+]+:\/\/[\w.:-]*(\/[\w.-]{0,15})*$/i
const LOGIN = /:\/\/[^\s:/@]*:([^\s/]+)@/

/** Shorter values turn up in ordinary text by chance. One that is named as a secret and is no word or number may be short. */
const MIN_CHARS = 12
const MIN_NAMED_CHARS = 8

const isLongEnough = (value: string, isNamed: boolean) =>
  value.length >= (isNamed && !/^([a-z_ -]+|\d+)$/.test(value) ? MIN_NAMED_CHARS : MIN_CHARS)

function secretsOf([name, given = '']: Variable, isPrivate: boolean): string[] {
  const [value, isNamed] = [given.trim(), SECRET_NAME.test(name)]
  const password = LOGIN.exec(value)?.[1] ?? ''
  const isOrdinary = SETTING_NAME.test(name) || PATH.test(value) || PLAIN_URL.test(value)
  return [
    ...((isNamed || isPrivate) && !isOrdinary && isLongEnough(value, isNamed) ? [value] : []),
    ...(isLongEnough(password, true) ? [password] : []),
  ]
}

/** One set for the process, so that no caller of `redact` can forget it. A secret is one in every workspace. */
const sources = new Set<PrivateVariables>()

/** From now on `redact` takes these values out too. Returns the way to stop. */
export function redactValuesOf(source: PrivateVariables): () => void {
  sources.add(source)
  return () => void sources.delete(source)
}

export async function knownSecrets(): Promise<Set<string>> {
  const { process } = globalThis as { process?: { env?: Record<string, string | undefined> } }
  const kept = await Promise.all([...sources].map((source) => source()))
  return new Set([
    ...Object.entries(process?.env ?? {}).flatMap((variable) => secretsOf(variable, false)),
    ...kept.flat().flatMap((variable) => secretsOf(variable, true)),
  ])
}
