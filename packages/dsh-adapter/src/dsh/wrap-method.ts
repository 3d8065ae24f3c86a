import type { Dispose } from './types.ts'

/** Puts a wrapper in place of a method of one of DSH's services, where DSH has no hook. It must pass `this` on. */
export function wrapMethod<Service extends object, Name extends keyof Service>(
  service: Service,
  name: Name,
  wrap: (original: Service[Name]) => Service[Name],
): Dispose {
  const own = Object.getOwnPropertyDescriptor(service, name)
  const wrapper = wrap(service[name])
  Object.defineProperty(service, name, { value: wrapper, configurable: true, writable: true })
  return () => {
    // Another plugin has wrapped it since, and relies on ours, which by now passes all on unchanged.
    if (Object.getOwnPropertyDescriptor(service, name)?.value !== wrapper) return
    if (own) Object.defineProperty(service, name, own)
    else Reflect.deleteProperty(service, name)
  }
}
