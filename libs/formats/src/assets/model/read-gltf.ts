// glTF 2.0, as GLB or as JSON with data URIs or neighbouring files.
import type { Animation, Mesh, Node, Skin } from '@gltf-transform/core';
import type { Neighbours } from '../asset';
import { Accessors } from './gltf/accessors';
import { Finishes } from './gltf/materials';
import { GLTF_LIMITS } from './gltf/outline';
import { openGltf, type GltfSource } from './gltf/source';
import { readSurface, trianglesIn } from './gltf/surfaces';
import { readTrack } from './gltf/tracks';
import type { Model, ModelNode, Surface } from './model';

/** @throws InputError */
export async function readGltf(
  bytes: Uint8Array,
  file: string,
  neighbours: Neighbours,
): Promise<Model> {
  return new GltfReader(await openGltf(bytes, file, neighbours)).read();
}

class GltfReader {
  private readonly accessors: Accessors;
  private readonly finishes: Finishes;
  /** Every node and its place, parents first. */
  private readonly places = new Map<Node, number>();
  private readonly meshes = new Map<Mesh, Surface[]>();
  private trianglesLeft = GLTF_LIMITS.triangles;

  constructor(private readonly source: GltfSource) {
    this.accessors = new Accessors(source.refuse);
    this.finishes = new Finishes(source);
    const nodes = source.document.getRoot().listNodes();
    for (const node of withDescendants(nodes.filter((each) => !each.getParentNode()))) {
      this.places.set(node, this.places.size);
    }
  }

  read(): Model {
    const root = this.source.document.getRoot();
    const scene = root.getDefaultScene() ?? root.listScenes()[0];
    const shown = scene ? withDescendants(scene.listChildren()) : this.places;
    return {
      nodes: [...this.places.keys()].map((node) => this.readNode(node, shown.has(node))),
      clips: root.listAnimations().map((animation, index) => this.readClip(animation, index)),
      storedTriangles: root.listMeshes().reduce((sum, mesh) => sum + trianglesOf(mesh), 0),
    };
  }

  private placeOf(node: Node): number {
    return this.places.get(node) ?? 0;
  }

  private readNode(node: Node, isShown: boolean): ModelNode {
    const [parent, mesh, skin] = [node.getParentNode(), node.getMesh(), node.getSkin()];
    const surfaces = mesh && isShown ? this.readMesh(mesh) : [];
    // A matrix that flattens an axis has no rotation to be found.
    const rotation = node.getRotation();
    return {
      name: node.getName().toLowerCase() || `node${this.placeOf(node)}`,
      parent: parent && this.placeOf(parent),
      translation: node.getTranslation(),
      rotation: rotation.every(Number.isFinite) ? rotation : [0, 0, 0, 1],
      scale: node.getScale(),
      surfaces,
      skin: skin && this.readSkin(skin, surfaces),
    };
  }

  private readMesh(mesh: Mesh): Surface[] {
    const { refuse } = this.source;
    this.trianglesLeft -= trianglesOf(mesh);
    if (this.trianglesLeft < 0) throw refuse(`expected at most ${GLTF_LIMITS.triangles} triangles`);
    const surfaces =
      this.meshes.get(mesh) ??
      mesh
        .listPrimitives()
        .filter((primitive) => trianglesIn(primitive) > 0)
        .map((primitive) =>
          readSurface(primitive, this.finishes.of(primitive.getMaterial()), this.accessors, refuse),
        );
    if (this.meshes.has(mesh)) {
      this.accessors.spend(surfaces.reduce((sum, { positions }) => sum + positions.length, 0));
    }
    this.meshes.set(mesh, surfaces);
    return surfaces;
  }

  private readSkin(skin: Skin, surfaces: readonly Surface[]): ModelNode['skin'] {
    const joints = skin.listJoints().map((joint) => this.placeOf(joint));
    for (const { bones } of surfaces) {
      if (bones?.joints.some((joint, at) => joint >= joints.length && bones.weights[at] !== 0)) {
        throw this.source.refuse(`a vertex names a joint past the ${joints.length} of its skin`);
      }
    }
    const binds = skin.getInverseBindMatrices();
    const inverseBinds = binds
      ? this.accessors.floats(binds, 16, 'inverse bind matrices', joints.length)
      : new Float32Array(this.accessors.spend(16 * joints.length)).map((_, cell) =>
          Number((cell % 16) % 5 === 0),
        );
    return { joints, inverseBinds };
  }

  private readClip(animation: Animation, index: number): Model['clips'][number] {
    const tracks = animation.listChannels().flatMap((channel) => {
      const node = channel.getTargetNode();
      const { accessors, source } = this;
      return (node && readTrack(channel, this.placeOf(node), accessors, source.refuse)) ?? [];
    });
    return {
      name: animation.getName().toLowerCase() || `clip${index}`,
      seconds: tracks.reduce((latest, { times }) => Math.max(latest, times.at(-1) ?? 0), 0),
      tracks,
    };
  }
}

function withDescendants(roots: readonly Node[]): Set<Node> {
  const nodes = new Set(roots);
  for (const node of nodes) for (const child of node.listChildren()) nodes.add(child);
  return nodes;
}

function trianglesOf(mesh: Mesh): number {
  return mesh.listPrimitives().reduce((sum, primitive) => sum + trianglesIn(primitive), 0);
}
