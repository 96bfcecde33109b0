// For what takes minutes, so this neither times out nor retries. Only XHR tells how much is sent.
import { refusalOf, silence } from './http';

/** @throws RequestError */
export function postPatiently<T>(
  path: string,
  file?: Blob,
  onSent?: (share: number) => void,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', `/api${path}`);
    request.responseType = 'json';
    if (file) request.setRequestHeader('content-type', 'application/octet-stream');
    request.upload.onprogress = ({ loaded, total }) => onSent?.(loaded / total);
    request.onloadend = () => {
      const { status } = request;
      if (status >= 200 && status < 300) resolve(request.response as T);
      else reject(status === 0 ? silence() : refusalOf(status, request.response));
    };
    request.send(file);
  });
}
