import { type ComponentType, useState } from 'react'
import { useRequest } from '../data/hooks.ts'
import { Loaded } from './blocks.tsx'

/** A component whose code is fetched when it is first shown. Unlike with `lazy`, a failed fetch can be tried again. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let loaded: { Component: ComponentType<Props> } | undefined
  const fetchCode = async () => (loaded ??= { Component: await load() })
  function Fetching(props: Props) {
    return <Loaded request={useRequest(fetchCode)}>{({ Component }) => <Component {...props} />}</Loaded>
  }
  return function OnDemand(props) {
    const [Shown] = useState(() => loaded?.Component ?? Fetching)
    return <Shown {...props} />
  }
}
