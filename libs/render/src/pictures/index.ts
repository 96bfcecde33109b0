// Pictures of maps and mechs, drawn by the renderer. A page that imports this does not load three.js.
export { openStudio, type ContentSource } from './open-studio';
export type { Studio } from './studio';
export { keyOf, paintsOf, type MechSubject, type Subject } from './subject';
export { provideStudio, usePicture } from './use-picture';
