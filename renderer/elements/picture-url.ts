import { bytesOf, type Picture } from '../../shared/model/pictures';

const urls = new WeakMap<Picture, string>();
const unused = new FinalizationRegistry<string>((url) => URL.revokeObjectURL(url));

/** For an `img`. It is made once, and lasts as long as the picture. */
export function pictureUrl(picture: Picture): string {
  const known = urls.get(picture);
  if (known) return known;
  const url = URL.createObjectURL(new Blob([bytesOf(picture)], { type: picture.type }));
  urls.set(picture, url);
  unused.register(picture, url);
  return url;
}
