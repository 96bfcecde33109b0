// The 1995 system's binary formats. Too little is known of their layouts to read them.
import { hasMark } from './signature';

const BGF = "Division's binary geometry (BGF)";
const BMF = "Division's binary material library (BMF)";
const TO_MODEL = 'VGF, glTF or GLB';
const TO_IMAGE = 'PNG or TGA';

/** What such a file is, and what to convert it to. Null for any other file. */
export function foreignFormatOf(bytes: Uint8Array, file: string): string | null {
  const name = file.toLowerCase();
  if (hasMark(bytes, 'DIV-BIZ2')) {
    // The two share their magic, so only a name tells them apart.
    if (name.endsWith('.bgf')) return advice(BGF, TO_MODEL);
    if (name.endsWith('.bmf')) return advice(BMF, 'VMF');
    const either = "Division's binary geometry (BGF) or material library (BMF)";
    return advice(either, `${TO_MODEL} if it is geometry, and to VMF if it is materials`);
  }
  if (hasMark(bytes, 'DIV-BSL2')) return advice("Division's binary texture file (BSL)", TO_IMAGE);
  if (name.endsWith('.vtx')) return advice("Division's binary texture (VTX)", TO_IMAGE);
  if (/(^|[\\/])btl4\.res$/.test(name)) {
    const what = "the 1995 game's binary resource file (BTL4.RES)";
    return advice(what, "Podbay's text content files, such as .mod, .skl, .ani and .sld");
  }
  return null;
}

function advice(what: string, instead: string): string {
  return `this is ${what}, which Podbay cannot read; convert it to ${instead}`;
}
