// Expected with JUDGE=poj1077: MLE*memory exceeds 64 MB
#include <unistd.h>
static volatile char memory[100 << 20];
int main() {
	for (int index = 0; index < 100 << 20; index += 4096) memory[index] = 1;
	sleep(1);  // the runner must not wait for this
	return write(3, "survived", 8) < 0;
}
