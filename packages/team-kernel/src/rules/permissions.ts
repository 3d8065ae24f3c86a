import type { Permission, Seat } from '../schema/index.ts'

/** The seat's requests that the user has yet to answer, oldest first. */
export const openPermissions = ({ turn }: Seat): Permission[] =>
  turn?.permissions?.filter(({ allowed }) => allowed === undefined) ?? []
