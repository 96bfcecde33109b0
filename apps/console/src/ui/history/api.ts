// The routes that change a finished mission's result.
import type { Correction, CorrectionInput, List, VoidInput } from '@podbay/formats';
import { call, json, type Done } from '../api/calls';

export const resultsApi = {
  corrections: (id: number): Promise<List<Correction>> =>
    json('GET', `/missions/${id}/corrections`),
  correct: (id: number, correction: CorrectionInput): Done =>
    call('POST', `/missions/${id}/corrections`, correction),
  undoCorrection: (id: number, correctionId: number): Done =>
    call('DELETE', `/missions/${id}/corrections/${correctionId}`),
  makeVoid: (id: number, input: VoidInput): Done => call('POST', `/missions/${id}/void`, input),
  undoVoid: (id: number): Done => call('DELETE', `/missions/${id}/void`),
};
