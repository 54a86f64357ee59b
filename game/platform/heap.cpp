#include "game/platform/heap.hpp"

#include <malloc.h>

namespace lianqi::platform {

void returnLargeBlocks() {
#ifdef M_MMAP_THRESHOLD
    // Left alone, glibc raises this to the largest block freed, and freed pictures then pile up as holes.
    mallopt(M_MMAP_THRESHOLD, 256 * 1024);
#endif
}

} // namespace lianqi::platform
