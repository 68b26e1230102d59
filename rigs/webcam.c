// Preloaded, this makes /dev/zero a 64x48 webcam that is unplugged after five pictures.
#include <errno.h>
#include <linux/videodev2.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { WIDTH = 64, HEIGHT = 48, BYTES = 2 * WIDTH * HEIGHT, PICTURES = 5 };

int ioctl(int file, unsigned request, void *argument) {
    static unsigned taken;
    struct v4l2_buffer *buffer = argument;
    if (_IOC_TYPE(request) != 'V') return syscall(SYS_ioctl, file, request, argument);
    switch (request) {
    case VIDIOC_QUERYCAP:
        ((struct v4l2_capability *)argument)->capabilities =
            V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_STREAMING;
        break;
    case VIDIOC_G_INPUT:
        *(int *)argument = 0;
        break;
    case VIDIOC_G_FMT:
    case VIDIOC_S_FMT:
        ((struct v4l2_format *)argument)->fmt.pix =
            (struct v4l2_pix_format){WIDTH, HEIGHT, V4L2_PIX_FMT_YUYV, V4L2_FIELD_NONE};
        break;
    case VIDIOC_G_PARM:
        ((struct v4l2_streamparm *)argument)->parm.capture.timeperframe = (struct v4l2_fract){1, 30};
        break;
    case VIDIOC_QUERYBUF:
        buffer->length = BYTES;
        break;
    case VIDIOC_STREAMON:
        taken = 0;
        break;
    case VIDIOC_DQBUF:
        if (taken == PICTURES) {
            errno = ENODEV;
            return -1;
        }
        buffer->index = taken++;
        buffer->bytesused = BYTES;
        buffer->timestamp.tv_usec = taken * 33333;
    }
    return 0;
}
