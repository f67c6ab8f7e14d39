/* Compiled twice, as MSVC and by GCC. Fails unless both find the same vectors in this processor. */
#include "kingfisher/core/processor.h"

#ifdef _MSC_VER
int choice_of_msvc(void) { return kf_has_avx2() + kf_has_avx512(); }
#else
#include <stdio.h>

__attribute__((ms_abi)) int choice_of_msvc(void);

int main(void) {
    const char *names[] = {"plain", "AVX2", "AVX-512"};
    int msvc = choice_of_msvc(), gcc = kf_has_avx2() + kf_has_avx512();
    printf("MSVC's branch chooses %s, and GCC's %s\n", names[msvc], names[gcc]);
    return msvc != gcc;
}
#endif
