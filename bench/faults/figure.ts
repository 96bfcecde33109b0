// What was measured of one fault, beside what it should be.

export interface Figure {
  fault: string;
  figure: string;
  target: string;
  met: boolean;
}
