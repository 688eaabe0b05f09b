"""Many bands in a few components: an autoencoder, and PCA as its yardstick."""

from .autoencoder import Autoencoder
from .base import Compressor
from .pca import PrincipalComponents

COMPRESSORS: dict[str, type[Compressor]] = {
    kind.method: kind for kind in (Autoencoder, PrincipalComponents)
}
