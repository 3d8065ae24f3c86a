export { hasToken, isFromOtherSite, isLoopback, newToken, parseAuthority } from './server/access.ts'
export { type HandlersOf, inTeam, type TeamPlaces, teamHandlers } from './server/handlers.ts'
export { localeOf, Refusal, type Wording } from './server/refusal.ts'
export { type Handler, type Reply, type RouteOptions, routeHandler } from './server/server.ts'
