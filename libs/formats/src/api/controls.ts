// A station's settings: what its controls are bound to, its comfort, and its serial ports.
import { z } from 'zod';

/** Each is worked by an amount from 0 to 1, so a stick's axis is bound as two halves. */
export const FLIGHT_ACTIONS = [
  'forward',
  'back',
  'reverse',
  'walk',
  'turnLeft',
  'turnRight',
  'aimLeft',
  'aimRight',
  'aimUp',
  'aimDown',
  'centreTorso',
  'trigger1',
  'trigger2',
  'trigger3',
  'lookLeft',
  'lookRight',
  'lookBehind',
  'lookDown',
  'panic',
] as const;

/** Each acts once for a press. */
export const COMMAND_ACTIONS = [
  'callOperator',
  'targetNearest',
  'targetNext',
  'searchlight',
  'thermalSight',
  'voiceAssist',
  'flush',
  'clearJam',
  'dump',
  'seekDown',
  'seekUp',
  'controlMode',
  'valve1',
  'valve2',
  'valve3',
  'valve4',
  'valve5',
  'valve6',
] as const;

const namedActionSchema = z.enum([...FLIGHT_ACTIONS, ...COMMAND_ACTIONS]);
export type NamedAction = z.infer<typeof namedActionSchema>;

/** A soft key is its display and its number, such as `radar.3`. */
const softKeyActionSchema = z.templateLiteral([z.string().regex(/[a-z]{1,12}/), '.', z.int()]);
const actionSchema = z.union([namedActionSchema, z.string().max(16).pipe(softKeyActionSchema)]);
export type Action = z.infer<typeof actionSchema>;

export const HAT_DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type HatDirection = (typeof HAT_DIRECTIONS)[number];

/** `above` and `below` run out from the centre. `rising` and `falling` are a lever's whole travel. */
export const AXIS_TRAVELS = ['above', 'below', 'rising', 'falling'] as const;
export type AxisTravel = (typeof AXIS_TRAVELS)[number];

const placeSchema = z.int().min(0).max(255);
const inputSchema = z.discriminatedUnion('kind', [
  /** A key's place on the keyboard, or `Mouse0` and so on. */
  z.object({ kind: z.literal('key'), code: z.string().min(1).max(32) }),
  /** `with` is a second button that must be held too. */
  z.object({ kind: z.literal('button'), button: placeSchema, with: placeSchema.optional() }),
  /** A hat whose eight directions are reported as steps of one axis. */
  z.object({ kind: z.literal('hat'), axis: placeSchema, direction: z.enum(HAT_DIRECTIONS) }),
  z.object({ kind: z.literal('axis'), axis: placeSchema, travel: z.enum(AXIS_TRAVELS) }),
]);
export type Input = z.infer<typeof inputSchema>;

const bindingSchema = z.object({ action: actionSchema, input: inputSchema });
export type Binding = z.infer<typeof bindingSchema>;

export const MAX_DEAD_ZONE = 0.5;
const readingSchema = z.number().min(-1).max(1);
const calibrationSchema = z
  .object({
    axis: placeSchema,
    min: readingSchema,
    centre: readingSchema,
    max: readingSchema,
    deadZone: z.number().min(0).max(MAX_DEAD_ZONE),
    isInverted: z.boolean(),
  })
  .refine(({ min, centre, max }) => min < centre && centre < max, {
    error: 'An axis’s centre must lie between its ends.',
  });
export type Calibration = z.infer<typeof calibrationSchema>;

export const MAX_DEVICE_NAME_LENGTH = 40;
const deviceSettingsSchema = z.object({
  /** `keyboard`, or a model and which one of that model it is, such as `044f:b10a#1`. */
  id: z.string().min(1).max(60),
  name: z.string().max(MAX_DEVICE_NAME_LENGTH),
  /** Left out, it has those of its built-in profile. */
  bindings: z.array(bindingSchema).max(160).optional(),
  calibrations: z.array(calibrationSchema).max(32),
});
export type DeviceSettings = z.infer<typeof deviceSettingsSchema>;

const shareSchema = z.number().min(0).max(1).default(1);
const comfortSchema = z.object({ shake: shareSchema, flashes: shareSchema });
export type Comfort = z.infer<typeof comfortSchema>;

const usbIdSchema = z.int().min(0).max(0xffff).optional();
/** `index` tells apart the ports that have the same USB numbers, or none. */
const portIdSchema = z.object({
  usbVendorId: usbIdSchema,
  usbProductId: usbIdSchema,
  index: placeSchema,
});
export type PortId = z.infer<typeof portIdSchema>;

const serialSettingsSchema = z.object({
  rioBaud: z.int().min(300).max(1_000_000).default(9600),
  rio: portIdSchema.nullable().default(null),
  sign: portIdSchema.nullable().default(null),
});
export type SerialSettings = z.infer<typeof serialSettingsSchema>;

export const MAX_DEVICES = 16;
export const stationSettingsSchema = z.object({
  /** Only the devices that have been changed. Any other has its built-in profile. */
  devices: z.array(deviceSettingsSchema).max(MAX_DEVICES).default([]),
  rumble: shareSchema,
  comfort: comfortSchema.prefault({}),
  serial: serialSettingsSchema.prefault({}),
});
export type StationSettings = z.infer<typeof stationSettingsSchema>;
