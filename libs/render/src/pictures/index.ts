// Pictures of maps and mechs, drawn by the renderer. A page that imports this does not load three.js.
export { openStudio } from './open-studio';
export type { Studio } from './studio';
export type { MechSubject, Subject } from './subject';
export { keyOf } from './subject';
