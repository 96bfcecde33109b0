// Draws a world at an instant, through a lens, on a canvas.
import type { Mission, Point, World } from '@podbay/sim';
import * as THREE from 'three';

export interface Lens {
  eye: Point;
  yaw: number;
  pitch: number;
  /** Vertical, in radians. */
  fieldOfView: number;
  /** That pilot's cockpit: their own mech is not drawn. */
  insideSeat?: number;
}

export class Stage {
  private readonly renderer: THREE.WebGLRenderer;
  private readonly camera = new THREE.PerspectiveCamera(50, 1, 0.5, 4000);
  private readonly scene = new THREE.Scene();
  private mechs: THREE.Mesh[] = [];

  constructor(private readonly canvas: HTMLCanvasElement) {
    const context = canvas.getContext('webgl2', { antialias: false, alpha: false });
    if (!context) throw new Error('This browser has no WebGL 2, which Podbay needs to draw.');
    this.renderer = new THREE.WebGLRenderer({ canvas, context });
  }

  load({ map, seats }: Mission): void {
    const mesh = (geometry: THREE.BufferGeometry, color: string): THREE.Mesh =>
      new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
    this.scene.clear().background = new THREE.Color('#9cc4e4');
    this.mechs = seats.map(({ color }) =>
      mesh(new THREE.BoxGeometry(5, 10, 4).translate(0, 5, 0), color),
    );
    this.scene.add(
      new THREE.HemisphereLight('#ffffff', '#445544', 3),
      mesh(new THREE.PlaneGeometry(4000, 4000).rotateX(-Math.PI / 2), '#5f8f45'),
      ...this.mechs,
    );
    for (const solid of map.solids) {
      const geometry =
        'radius' in solid
          ? new THREE.CylinderGeometry(solid.topRadius, solid.radius, solid.height)
          : new THREE.BoxGeometry(solid.width, solid.height, solid.depth).rotateY(solid.yaw);
      geometry.translate(0, solid.height / 2, 0).translate(...solid.position);
      this.scene.add(mesh(geometry, '#99958a'));
    }
  }

  draw(world: World, tick: number, { eye, yaw, pitch, fieldOfView, insideSeat }: Lens): void {
    const { clientWidth, clientHeight } = this.canvas;
    if (this.canvas.width !== clientWidth >> 1 || this.canvas.height !== clientHeight >> 1) {
      this.renderer.setSize(clientWidth >> 1, clientHeight >> 1, false);
    }
    this.camera.position.copy(eye);
    this.camera.rotation.set(pitch, yaw, 0, 'YXZ');
    this.camera.fov = THREE.MathUtils.radToDeg(fieldOfView);
    this.camera.aspect = clientWidth / clientHeight;
    this.camera.updateProjectionMatrix();
    this.mechs.forEach((mesh, index) => {
      const pose = world.mechsAt(tick).find(({ seat }) => seat.index === index)?.pose;
      mesh.visible = pose !== undefined && index !== insideSeat;
      if (pose) mesh.position.copy(pose);
      if (pose) mesh.rotation.y = pose.heading;
    });
    this.renderer.render(this.scene, this.camera);
  }

  /** CSS pixels in the last frame drawn, or null behind the eye. */
  project(point: Point): { x: number; y: number } | null {
    const seen = new THREE.Vector3().copy(point).applyMatrix4(this.camera.matrixWorldInverse);
    if (seen.z >= 0) return null;
    const { x, y } = seen.applyMatrix4(this.camera.projectionMatrix);
    const { clientWidth, clientHeight } = this.canvas;
    return { x: ((1 + x) / 2) * clientWidth, y: ((1 - y) / 2) * clientHeight };
  }

  dispose(): void {
    this.renderer.dispose();
  }
}
