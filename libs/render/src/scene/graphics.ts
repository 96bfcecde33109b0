// Opens WebGL on a canvas, with only the refinements that this machine can afford.
import { LinearSRGBColorSpace, WebGLRenderer, type WebGLRendererParameters } from 'three';

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;
export const BEST_ANISOTROPY = 8;

export interface Graphics {
  renderer: WebGLRenderer;
  hasGpu: boolean;
  anisotropy: number;
}

/** @throws Error, fit to show, when there is no WebGL. */
export function openGraphics(canvas: HTMLCanvasElement): Graphics {
  const hasGpu = !SOFTWARE_RENDERERS.test(rendererName(canvas.ownerDocument));
  return {
    renderer: createRenderer({ canvas, antialias: hasGpu, powerPreference: 'high-performance' }),
    hasGpu,
    anisotropy: hasGpu ? BEST_ANISOTROPY : 1,
  };
}

/** As the scene's shaders expect it. */
export function createRenderer(options: WebGLRendererParameters): WebGLRenderer {
  const renderer = new WebGLRenderer({ ...options, stencil: true });
  renderer.outputColorSpace = LinearSRGBColorSpace;
  return renderer;
}

/** Antialiasing is fixed when a context is made, so a spare one is asked first. */
function rendererName(document: Document): string {
  const probe = document.createElement('canvas').getContext('webgl2');
  if (!probe) {
    throw new Error(
      'This screen cannot draw the mission, because its browser has no WebGL 2. ' +
        'Turn on hardware acceleration or update the graphics driver, then restart the browser.',
    );
  }
  const details = probe.getExtension('WEBGL_debug_renderer_info');
  const name = String(probe.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? probe.RENDERER));
  probe.getExtension('WEBGL_lose_context')?.loseContext();
  return name;
}
